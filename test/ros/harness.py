"""The rest of a robot around a SegWorld node that runs in its own process: a camera, a client and an operator."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from pathlib import Path

import numpy as np
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import SetParameters
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile
from scenes import message
from segworld_ros.action import GroundIntent, TrackTarget
from segworld_ros.srv import Forget, Teach

ROOT = Path(__file__).parents[2]
COFFEE = ROOT / "test/data/coffee.jpg"
DEADLINE = 60.0  # seconds; generous, since nothing here is a test of speed
DISCOVERY = 10.0  # seconds that a new publisher may take to find the node, on a busy machine
MODEL_DEADLINE = 600.0  # for the real models, which may have to be downloaded
STAND_IN = [sys.executable, str(Path(__file__).with_name("stand_in.py"))]
Code = GroundIntent.Result
_DATA_HOME = tempfile.TemporaryDirectory(prefix="segworld-data-")  # removed when the process ends


def program(name):
    return [sys.executable, "-m", f"segworld_ros.programs.{name}"]


def start_ros():
    """Initialise ROS, keeping this process and its children away from any real robot, and from the user's lessons."""
    os.environ["XDG_DATA_HOME"] = _DATA_HOME.name
    os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_DOMAIN_ID=str(30 + os.getpid() % 60))
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER"):
        os.environ.pop(name, None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    rclpy.init()


class Robot:
    """Everything happens on the caller's thread, while it is inside `until`."""

    def __init__(self, folder, rate=15):
        self.folder = folder
        self.namespace = f"/robot_{uuid.uuid4().hex[:8]}"
        self.node = rclpy.create_node("robot", namespace=self.namespace)
        self.executor = SingleThreadedExecutor()
        self.executor.add_node(self.node)
        self.client = ActionClient(self.node, GroundIntent, "segworld/ground_intent")
        self.tracking = ActionClient(self.node, TrackTarget, "segworld/track_target")
        self.processes = []
        self.heard = defaultdict(list)
        self.listen("/diagnostics", DiagnosticArray)
        self.publishers = {}
        self.show(None)
        self.camera_timer = self.node.create_timer(1 / rate, self.publish)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGINT)
        for process in self.processes:
            try:
                process.wait(DEADLINE)
            finally:
                process.kill()
        for client in list(self.node.waitables):
            client.destroy()
        self.executor.shutdown()
        self.node.destroy_node()

    # Processes

    def spawn(self, command, log="log", **options):
        with (self.folder / log).open("a") as file:
            process = subprocess.Popen(command, stdout=file, stderr=file, start_new_session=True, **options)
        self.processes.append(process)
        return process

    def run(self, command, *arguments, log="log", **parameters):
        settings = [word for name, value in parameters.items() for word in ("-p", f"{name}:={value}")]
        settings += [word for name in ("clock", "tf", "tf_static") for word in ("-r", f"/{name}:={name}")]
        return self.spawn(
            [*command, *map(str, arguments), "--ros-args", "-r", f"__ns:={self.namespace}", *settings], log
        )

    def start(self, command=STAND_IN, wait=True, **parameters):
        self.process = self.run(command, **({"model": self.folder} if command is STAND_IN else {}) | parameters)
        return self.wait_for_node() if wait else self

    def wait_for_node(self):
        self.until(lambda: self.client.server_is_ready() or self.process.poll() is not None, MODEL_DEADLINE)
        assert self.process.poll() is None, self.log()
        return self

    def exit_status(self, process, timeout=DEADLINE):
        self.until(lambda: process.poll() is not None, timeout)
        return process.returncode

    def log(self, name="log"):
        return (self.folder / name).read_text() if (self.folder / name).exists() else ""

    # The stand-in model

    def events(self):
        return self.log("events").splitlines()

    def forget_events(self):
        (self.folder / "events").write_text("")

    @contextlib.contextmanager
    def model_told(self, order, text=""):
        (self.folder / order).write_text(text)
        try:
            yield
        finally:
            (self.folder / order).unlink()

    # Waiting

    def until(self, condition, timeout=DEADLINE):
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            assert time.monotonic() < deadline, f"timed out; the log ends:\n{self.log()[-3000:]}"
            self.executor.spin_once(timeout_sec=0.05)
        return value

    def spin(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, seconds + DEADLINE)

    def wait(self, future, timeout=DEADLINE):
        self.until(future.done, timeout)
        return future.result()

    def listen(self, topic, kind, qos=100):
        self.node.create_subscription(kind, topic, lambda heard: self.heard[topic].append(heard), qos)

    # The camera

    def show(self, image, depth=None, info=None, stamp=None, qos=None):
        """Stream these from now on. Each is a message, None for no publisher, or a function that gives a message."""
        self.shown_at = self.node.get_clock().now().to_msg()
        self.stamp = stamp or (lambda topic, now: now.to_msg())
        self.qos = qos or QoSProfile(depth=2)
        image = message(image) if isinstance(image, np.ndarray) else image
        self.streams = {"camera_info": info, "depth": depth, "image": image}
        self.publish()

    def publish(self):
        now = self.node.get_clock().now()
        for topic, source in self.streams.items():
            sample = source() if callable(source) else source
            publisher = self.publishers.get(topic)
            if publisher and (sample is None or publisher.qos_profile != self.qos):
                self.node.destroy_publisher(self.publishers.pop(topic))
            if sample is not None:
                if topic not in self.publishers:
                    self.publishers[topic] = self.node.create_publisher(type(sample), topic, self.qos)
                sample.header.stamp = self.stamp(topic, now)
                self.publishers[topic].publish(sample)

    # The client

    def send(self, intent="I want to drink", feedback=None, client=None, **fields):
        """Send a goal, and return its handle with the future of its outcome."""
        goal = GroundIntent.Goal(intent=intent, **fields)
        handle = self.wait((client or self.client).send_goal_async(goal, feedback))
        assert handle.accepted
        handle.outcome = handle.get_result_async()
        return handle

    def ask(self, *arguments, timeout=DEADLINE, **fields):
        return self.wait(self.send(*arguments, **fields).outcome, timeout).result

    def ask_about(self, image, *arguments, timeout=DEADLINE, **fields):
        """Show an image, and ask once it has arrived."""
        self.show(image)
        patience = time.monotonic() + DISCOVERY  # an inactive node never subscribes
        self.until(lambda: self.publishers["image"].get_subscription_count() or time.monotonic() > patience)
        return self.ask(*arguments, timeout=timeout, not_before=self.shown_at, **fields)

    def ask_until(self, accept, *arguments, **fields):
        """For a change that reaches the node at a moment that a client cannot know, such as a new publisher."""

        def attempt():
            self.spin(0.1)
            result = self.ask(*arguments, **fields)
            return accept(result) and result

        return self.until(attempt)

    def track(self, result, **fields):
        """Send a tracking goal, and return its handle with the future of its outcome and its feedback so far."""
        self.until(self.tracking.server_is_ready)
        frames, goal = [], TrackTarget.Goal(**{"result_id": result.id} | fields)
        handle = self.wait(self.tracking.send_goal_async(goal, lambda sent: frames.append(sent.feedback)))
        handle.outcome, handle.frames = handle.get_result_async(), frames
        return handle

    def next_frame(self, track, accept=lambda frame: frame.visible):
        """The next feedback of a tracking goal that is accepted."""
        track.frames.clear()
        self.until(lambda: any(map(accept, track.frames)) or track.outcome.done())
        assert any(map(accept, track.frames)), track.outcome.result().result.error_msg
        return next(filter(accept, track.frames))

    def cancel(self, goal):
        self.wait(goal.cancel_goal_async())
        return self.wait(goal.outcome)

    # The operator

    def call(self, kind, name, request, wait=True):
        """The response, or without `wait` its future."""
        client = self.node.create_client(kind, f"segworld/{name}")
        self.until(client.service_is_ready)
        if not wait:
            return client.call_async(request)
        response = self.wait(client.call_async(request))
        self.node.destroy_client(client)
        return response

    def set(self, **values):
        parameters = [Parameter(name, value=value).to_parameter_msg() for name, value in values.items()]
        results = self.call(SetParameters, "set_parameters", SetParameters.Request(parameters=parameters)).results
        return all(result.successful for result in results)

    def transition(self, label, wait=True):
        request = ChangeState.Request()
        request.transition.label = label
        response = self.call(ChangeState, "change_state", request, wait)
        return response.success if wait else response

    def teach(self, name, wait=True, **fields):
        return self.call(Teach, "teach", Teach.Request(name=name, **fields), wait)

    def forget(self, name):
        return self.call(Forget, "forget", Forget.Request(name=name))

    def state(self):
        return self.call(GetState, "get_state", GetState.Request()).current_state.label

    def diagnostic(self, part, accept=lambda status: True):
        """The next status of `part` that is accepted."""
        name = f"{self.namespace[1:]}/segworld: {part}"
        arrays = self.heard["/diagnostics"]
        arrays.clear()
        return self.until(lambda: next((s for a in arrays for s in a.status if s.name == name and accept(s)), None))


def values(status):
    return {pair.key: pair.value for pair in status.values}
