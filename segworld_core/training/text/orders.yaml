# Written by a model: sentence frames that ask for an action on a named thing.
orders:
# Plain and polite fetching
- action: grasp
  say: |
    Bring me {thing}.
    Get {thing}.
    Grab {thing} for me.
    Hand me {thing}, please.
    Pass {thing} over here.
    Fetch {thing}.
    Pick {thing} up.
    Give me {thing}.
    Take {thing}.
    Hold {thing}.
    Lift {thing}.
    Grasp {thing}.
    Retrieve {thing}.
    Collect {thing} and come back.
    Would you mind passing me {thing}?
    Could you get {thing} for me?
    Can you reach {thing}?
    Can I have {thing}?
    May I have {thing}, please?
    Could I borrow {thing} for a minute?
    Might I trouble you for {thing}?
    Would you be so kind as to fetch {thing}?
    Be a dear and bring {thing} over.
    Do me a favour and grab {thing}.
    Any chance you could hand me {thing}?
    I wonder if you could bring {thing} through.
    I'd appreciate it if you got {thing} down for me.
    It would be great if I had {thing} over here.
    When you get a moment, bring {thing}.
    If it's no bother, I'd like {thing}.
    Kindly hand over {thing}.
    Mind grabbing {thing}?
    Think you could carry {thing}?
    Are you able to lift {thing}?
    Go and get {thing}, would you?
    Run and fetch {thing}.
    Nip over and get {thing} for us.
    Chuck us {thing}, mate.
    Toss me {thing}.
    Gimme {thing}
    Lemme have {thing}.
    Snag {thing} on your way back.
    Hook me up with {thing}.
    Give us {thing}, love.
    Send {thing} my way.
    Scoop up {thing}.
    Get hold of {thing}.
    Take hold of {thing} gently.
    Get a firm grip on {thing}.
    I need {thing}.
    I want {thing}.
    I'd like {thing}, please.
    I'll have {thing}.
    I'll take {thing}, thanks.
    I could really do with {thing}.
    I could use {thing} right about now.
    I wish I had {thing} within reach.
    I'm going to need {thing} in a second.
    All I need now is {thing}.
    What I'm after is {thing}, if you can get it.
    We need {thing} over here.
    I'd love {thing}.
    Let me have {thing} a moment.
    Robot, bring {thing} here.
    Hey robot, can you pick up {thing}?
    Good morning! Could you bring {thing}?
    Quick, get {thing}!
    Hurry up with {thing}, I'm waiting.
    Sorry to bother you, but could you pass {thing}?
    Thanks, and now bring me {thing}.
    That's great, next I need {thing}.
    One more thing: fetch {thing}.
    Find {thing} and bring it to me.
    Look for {thing} and pick it up.
    If you see {thing}, grab it.
    See {thing}? Bring it here.
    You know {thing}? I need it.
    There's {thing} over there, can you get it?
    How about handing me {thing}?
    Help me lift {thing}.
    Hang on to {thing} for a second.
    Hold {thing} steady.
    Hold {thing} up so I can see it.
    Gather up {thing}.
    Dig out {thing} for me.
# With a destination or a recipient
- action: grasp
  say: |
    Put {thing} on {other}.
    Put {thing} in {other}.
    Place {thing} next to {other}.
    Set {thing} down beside {other}.
    Move {thing} over to {other}.
    Carry {thing} to {other}.
    Drop {thing} into {other}.
    Stack {thing} on top of {other}.
    Pop {thing} in {other}, would you?
    Stick {thing} under {other}.
    Could you transfer {thing} to {other}?
    Return {thing} to {other}.
    Pick up {thing} and leave it by {other}.
    Take {thing} and put it behind {other}.
    Load {thing} into {other}.
    Hang {thing} on {other}.
    Move {thing} away from {other}.
    I want {thing} moved onto {other}.
    {thing} needs to go in {other}.
    Put {thing} away.
    Put {thing} back where it belongs.
    Tidy {thing} away before the guests come.
    Throw {thing} out.
    Throw away {thing}.
    Bin {thing}.
    Toss {thing} in the trash.
    Get rid of {thing}.
    Dispose of {thing}, please.
    Recycle {thing}.
    Clear {thing} away.
    Get {thing} out of the way.
    Take {thing} to the kitchen.
    Bring {thing} upstairs.
    Carry {thing} out to the car.
    Deliver {thing} to reception.
    Run {thing} over to the meeting room.
    Take {thing} to Grandma.
    Give {thing} to my colleague.
    Hand {thing} to the nurse.
    Offer our guest {thing}.
    Bring Dad {thing}.
    Pack {thing} for the trip.
    Put {thing} in my hand.
    Put {thing} in the sink.
    Stow {thing} in the cupboard.
    Shift {thing} somewhere safer.
    Remove {thing}.
    Take {thing} away, I'm done with it.
    I've finished with {thing}, so please put it away.
    I don't want {thing} here, take it to the garage.
# With a reason
- action: grasp
  say: |
    My back hurts, so could you pick up {thing}?
    My hands are full, grab {thing} for me.
    I'm on a call, just bring {thing} quietly.
    I dropped {thing}, can you get it?
    I'm running late, get me {thing}.
    Bring {thing}, I need it for work.
    Get {thing} before the dog does.
    Catch {thing} before it falls.
    Pass {thing} so I can finish this job.
    Fetch {thing} because I want to check the label.
    I'm stuck in bed with the flu and would love it if you brought {thing}.
    The baby's asleep on me, could you sneak over with {thing}?
    We're leaving in five minutes and I still need {thing}.
    I'm up a ladder, hand me {thing}.
    Since you're already over there, pick up {thing}.
    My sister is asking for {thing}, would you take it to her?
    I left {thing} in the other room, go and get it.
    I'm thirsty, but first bring me {thing}.
    It's cold in here and I'm not getting up, so fetch {thing}.
    I need {thing} to fix {other}.
    Bring {thing} so I can clean {other}.
    Hand me {thing}, I have to open {other}.
    I knocked over {other}, quickly get {thing}.
    {other} is broken, so bring {thing}.
    I want {thing} to go with {other}.
    Hold {thing} while I sort out {other}.
    Before I start on {other}, pass me {thing}.
    Grab {thing}, I'd like to take a photo of it.
    Move {thing} so nobody trips over it.
    Put {thing} out of the children's reach.
    Take {thing} away before someone gets hurt.
    Pick up {thing} so that the cat doesn't cut herself.
    My knees are killing me, could you fetch {thing}?
    My brother will kill me if I lose it, so bring {thing} here.
    I'm dying to try {thing}, hand it over.
# With a distractor
- action: grasp
  say: |
    Not {excluded}, I meant {thing}.
    Leave {other} and get {thing}.
    Bring {thing}, not {excluded}.
    Forget {other}, grab {thing}.
    Instead of {excluded}, fetch {thing}.
    Get me {thing} instead of {excluded}.
    I'd rather have {thing} than {excluded}.
    I asked for {thing}, not {excluded}.
    That's {other}. I wanted {thing}.
    Don't bring {other}, bring {thing}.
    Don't touch {other}, just pick up {thing}.
    Never mind {other}, I need {thing}.
    Ignore {other} and take {thing}.
    Skip {other}; hand me {thing}.
    I already have {other}, so just get {thing}.
    Thanks for {other}, now could I have {thing}?
    Put down {other} and pick up {thing}.
    Grab {thing} without knocking over {other}.
    Mind {other} when you lift {thing}.
    Take {thing} and leave {other} where it is.
    Bring me {other}, no wait, {thing}.
    get {other} sorry I mean {thing}
    I don't need {other} any more, but I do need {thing}.
    {other} is no good, pass me {thing}.
    {other} can stay, but take {thing} with you.
    Reach past {other} and get {thing}.
    Cancel {other}, make it {thing}.
    No, not {excluded}! Pick up {thing}!
# Negations that still ask
- action: grasp
  say: |
    Don't forget to bring {thing}.
    Why don't you grab {thing}?
    Why not bring {thing} along?
    I can't reach {thing}.
    I can't get to {thing} from here.
    I can't lift {thing} by myself.
    Won't you pass me {thing}?
    Can't you just hand me {thing}?
    You couldn't fetch {thing}, could you?
    I don't suppose you could get {thing}?
    If you don't mind, bring {thing}.
    If you're not busy, pick up {thing}.
    I wouldn't mind having {thing}.
    I wouldn't say no to {thing}.
    Don't come back without {thing}.
    I can't start without {thing}.
    Don't leave {thing} behind.
    Don't just stand there, grab {thing}.
    No rush, but I'd like {thing}.
    I need nothing but {thing}.
    You still haven't brought me {thing}.
    Didn't I ask you to get {thing}?
    Pick up {thing} and don't drop it.
    Bring {thing}, but don't open it.
    Stop what you're doing and fetch {thing}.
    No, bring {thing}.
    Never mind that, get me {thing}.
    do not forget {thing} when you come
# Where to hold
- action: grasp
  say: |
    Where should I hold {thing}?
    Where do I grip {thing}?
    How should I pick up {thing}?
    Which part of {thing} do I hold?
    Show me where to grab {thing}.
    Point to where I would grasp {thing}.
    Where would you take hold of {thing}?
    What's the safest place to hold {thing}?
    Where does my hand go on {thing}?
    If I wanted to carry {thing}, where would I hold it?
    Which end of {thing} should I pick it up by?
    Mark the graspable area of {thing}.
    Highlight the part of {thing} meant for holding.
    Where should the gripper close on {thing}?
    Find a good grasp point on {thing}.
    To lift {thing}, which region should be gripped?
    What do I carry {thing} by?
    How do I hold {thing} without hurting myself?
    Segment the region for picking up {thing}.
    where's best to get a grip on {thing}
# Transcripts and planner steps
- action: grasp
  say: |
    um can you get me {thing}
    uh grab {thing} please
    so yeah I kind of need {thing}
    hey could you like pass me {thing} real quick
    okay now pick up uh {thing}
    can you can you bring {thing}
    erm fetch us {thing} would you
    oh and get {thing} too
    right so what I want is for you to go get {thing}
    i wanna have {thing} over here
    could ya hand me {thing} thanks
    pls bring {thing}
    can u get {thing}
    alright let's pick up {thing}
    hmm actually yeah bring {thing}
    please to give me {thing}
    you bring me {thing} ok
    pick {name}
    pick up {name}
    grasp {name}
    grab {name}
    fetch {name}
    get {name}
    take {name}
    lift {name}
    hold {name}
    need {name}
    bring {name} to user
    hand over {name}
    retrieve {name}
    acquire {name}
    discard {name}
    move {name} to {othername}
    put {name} on {othername}
    place {name} in {othername}
    pick {name}, place on {othername}
    grasp({name})
    pick_up {name}
    Step 2: pick up {name}
    action: grasp, target: {name}
    Subgoal: {name} in gripper
    Next, grasp {thing}.
    Task: deliver {thing} to the operator.
    The robot should pick up {thing}.
# Showing and locating
- action: find
  say: |
    {thing}
    {thing}, please
    {thing}?
    Find {thing}.
    Locate {thing}.
    Point to {thing}.
    Point at {thing}.
    Point out {thing} for me.
    Look at {thing}.
    Look for {thing}.
    Search for {thing}.
    Spot {thing}.
    Identify {thing}.
    Highlight {thing}.
    Outline {thing}.
    Mark {thing} in the picture.
    Segment {thing}.
    Detect {thing}.
    Circle {thing}.
    Select {thing}.
    Indicate {thing}.
    Pick out {thing} in this image.
    Draw a box around {thing}.
    Give me the position of {thing}.
    Get me the coordinates of {thing}.
    Zoom in on {thing}.
    Focus on {thing}.
    Aim your camera at {thing}.
    Turn towards {thing}.
    Turn and face {thing}.
    Take a look at {thing}.
    Have a look for {thing}, would you?
    Keep an eye out for {thing}.
    Scan the room for {thing}.
    Track down {thing}.
    Hunt around for {thing}.
    Check where {thing} is.
    Tell me where {thing} is.
    Let me know if you spot {thing}.
    Help me find {thing}.
    Help me look for {thing}.
    See if you can find {thing}.
    Try to locate {thing}.
    Could you show me where {thing} is?
    Would you mind pointing out {thing}?
    Can you find {thing} for me?
    Please direct me to {thing}.
    Be a love and look for {thing}.
    Pinpoint {thing}.
    Inspect {thing}.
    Go and check on {thing}.
    Walk over to {thing}.
    Drive up to {thing}.
    Head for {thing}.
    Navigate to {thing}.
    Approach {thing} slowly.
    Move closer to {thing}.
    Get nearer to {thing}.
    Take me to {thing}.
    Lead the way to {thing}.
    Guide me to {thing}.
    Go and wait by {thing}.
    Make your way over to {thing}.
    Where's {thing}?
    Where's {thing} gone?
    Where has {thing} got to?
    Where did I put {thing}?
    Where did I leave {thing}?
    Where can I find {thing}?
    Where do we keep {thing}?
    Where would {thing} be?
    Whereabouts is {thing}?
    Where on earth is {thing}?
    Where the heck did {thing} go?
    Where exactly do you see {thing}?
    Where in the picture is {thing}?
    Where are you hiding {thing}?
    Which one is {thing}?
    Which of these is {thing}?
    Which way to {thing}?
    Do you see {thing}?
    Can you see {thing} anywhere?
    Have you seen {thing}?
    Has anybody seen {thing}?
    Seen {thing} lying about?
    Is there {thing} around here?
    Is {thing} in view?
    Is {thing} anywhere nearby?
    Any sign of {thing}?
    Any idea where {thing} is?
    Do you know where {thing} might be?
    Did you happen to notice where {thing} ended up?
    Remind me where {thing} is.
    What's the location of {thing}?
    I'm looking for {thing}.
    I'm trying to find {thing}.
    I've lost {thing}.
    I seem to have misplaced {thing}.
    I've been searching everywhere for {thing}.
    I wonder where {thing} is.
    I need to know where {thing} is.
    I'd like to see {thing}.
    I forgot where I put {thing}.
    {thing} has gone missing, have a look.
    {thing} must be here somewhere.
    {thing}, where is it?
    Someone moved {thing} and I need to find it.
    Hello there, can you point me to {thing}?
    Excuse me, where would I find {thing}?
    Thanks. Now show me {thing}.
# Finding, with a negation, a reason or a distractor
- action: find
  say: |
    I can't find {thing}.
    I can't see {thing} anywhere.
    I don't know where {thing} is.
    I don't remember where I left {thing}.
    I have no idea where {thing} went.
    I couldn't spot {thing}, can you?
    I can never find {thing} when I need it.
    You haven't seen {thing}, have you?
    You wouldn't know where {thing} is, would you?
    Isn't {thing} around here somewhere?
    Can't you find {thing}?
    Why don't you look for {thing}?
    Don't stop until you find {thing}.
    Don't forget to look for {thing}.
    Don't lose sight of {thing}.
    Don't pick it up, just show me {thing}.
    Don't touch {thing}, only point to it.
    No need to bring {thing}, just tell me where it is.
    Find {thing} but don't move it.
    {thing} isn't where I left it.
    {thing} is nowhere to be found.
    I'm not sure which one is {thing}.
    Without touching anything, point to {thing}.
    My eyesight is poor, so tell me where {thing} is.
    I'm new here, where do I find {thing}?
    We're about to leave, so help me find {thing}.
    I haven't got my glasses on, can you spot {thing}?
    Show me {thing} and I'll get it myself.
    Locate {thing} so I don't trip over it.
    The kids have hidden {thing} again, see where it is.
    It's such a mess in here that I need you to find {thing}.
    For the inventory, point out {thing}.
    The repair man is here and wants to know where {thing} is.
    I had it in my hand a minute ago, where did {thing} go?
    Show me {thing}, not {excluded}.
    Don't look at {other}, look at {thing}.
    Ignore {other} and point to {thing}.
    I found {other}, but where's {thing}?
    I can see {other} but not {thing}.
    That's {other}; I'm looking for {thing}.
    Forget about {other}, find {thing}.
    Never mind {other}, where is {thing}?
    Go past {other} to {thing}.
    Rather than {excluded}, highlight {thing}.
    I know where {other} is, I need to locate {thing}.
    where's {other} no sorry where's {thing}
    Stop searching for {other} and look for {thing}.
    You marked {other}, but I asked you to mark {thing}.
    After using {other} I lost track of {thing}.
    Find {thing}, I need it for {other}.
# Finding: transcripts and planner steps
- action: find
  say: |
    um where's {thing}
    uh do you see {thing} anywhere
    so I'm like looking for {thing}
    hey where did {thing} go
    where where is {thing}
    okay show me uh {thing}
    hmm now where did i put {thing}
    wheres {thing} at
    erm have you seen {thing} at all
    can u find {thing}
    yeah just point to {thing}
    oh no i lost {thing} again
    right let's have a look at {thing}
    you know where is {thing}
    er {thing} I think
    it's {thing} I'm looking for
    {name}
    {name}?
    {name} please
    find {name}
    locate {name}
    detect {name}
    segment {name}
    show {name}
    search {name}
    track {name}
    where {name}
    look at {name}
    point to {name}
    go to {name}
    goto {name}
    navigate to {name}
    approach {name}
    face {name}
    scan for {name}
    localize {name}
    {name} location
    find({name})
    move_to {name}
    target: {name}
    query: {name}
    Step 1: find {name}
    1. locate {name}
    move base to {name}
    find {name}, ignore {othername}
    Output a mask for {thing}.
    Return the bounding box of {thing}.
    Estimate the pose of {thing}.
    First, the robot must locate {thing}.
# Applying a thing's working part
- action: use
  say: |
    Use {thing}.
    Could you use {thing} for this?
    Try using {thing}.
    Make use of {thing}.
    Do it with {thing}.
    Put {thing} to work.
    Have a go with {thing}.
    Operate {thing}, please.
    You'll have to use {thing} for that job.
    Use {thing} on {other}.
    Fix {other} with {thing}.
    Tighten {other} using {thing}.
    Wipe it up using {thing}.
    Stir it with {thing}.
    Scoop it up using {thing}.
    Knock the nail in with {thing}.
    Don't use {other}, use {thing}.
    {other} didn't work, so try it with {thing}.
    Why don't you use {thing}?
    Don't be afraid to use {thing}.
    It's stuck fast, so use {thing}.
    Which part of {thing} does the work?
    Where is the working end of {thing}?
    Show me the business end of {thing}.
    Point to the functional part of {thing}.
    What part of {thing} touches the work when I use it?
    Which end of {thing} do I use?
    How do I use {thing}?
    I don't know which side of {thing} to use.
    Highlight the area of {thing} that does the job.
    um just use {thing} I guess
    okay now do that bit with {thing}
    use {name}
    apply {name} to {othername}
    operate {name}
    use({name})
    Step 4: use {name} on {othername}
# Opening
- action: open
  say: |
    Open up {thing} for me.
    Could you get {thing} open?
    Would you mind opening {thing}?
    Pull {thing} open.
    Push {thing} open.
    Slide {thing} open a little.
    Crack open {thing}.
    Pop {thing} open, would you?
    Prise {thing} open.
    Unscrew {thing}.
    Uncap {thing}.
    Unzip {thing}.
    Unlatch {thing} and swing it wide.
    Take the lid off {thing}.
    I need {thing} opened.
    I can't get {thing} open.
    My hands are too weak to open {thing}, can you?
    Open {thing} so I can see what's inside.
    It's stuffy, please open {thing}.
    Open {thing} and take out {other}.
    I want to put {other} away, so open {thing}.
    Leave {other} shut and open {thing}.
    Open {thing}, not {excluded}.
    Why don't you open {thing}?
    Don't forget to open {thing}.
    How do I open {thing}?
    Where does {thing} open?
    Where do I pull to open {thing}?
    Which part do I twist to open {thing}?
    Point to what I'd take hold of to open {thing}.
    How do I get into {thing}?
    Help me open {thing}.
    uh can you open {thing} real quick
    yeah so open up um {thing}
    open {name}
    unseal {name}
    open({name})
    Step 3: open {name}
    {name}: open
# Closing
- action: close
  say: |
    Close {thing}.
    Shut {thing}.
    Could you close {thing} for me?
    Would you mind shutting {thing}?
    Push {thing} shut.
    Pull {thing} closed behind you.
    Slide {thing} shut.
    Close {thing} up again.
    Seal {thing}, please.
    Zip up {thing}.
    Put the lid back on {thing}.
    Screw the cap back onto {thing}.
    Make sure {thing} gets closed.
    I'd like {thing} shut.
    {thing} needs closing.
    Somebody left {thing} open, shut it please.
    There's a draught, so close {thing}.
    Shut {thing} before the cat gets in.
    I've finished, you can close {thing} now.
    Don't leave {thing} open.
    Don't forget to close {thing}.
    I can't get {thing} to shut.
    Why don't you close {thing}?
    Close {thing} but don't slam it.
    Leave {other} open and shut {thing}.
    Not {excluded}, close {thing}.
    I've taken {other} out, so close {thing}.
    How do I close {thing}?
    Where should I push to shut {thing}?
    Show me the part that closes {thing}.
    What do I hold to close {thing}?
    erm shut {thing} would you
    oh and like close {thing} too
    close {name}
    shut {name}
    close({name})
    Last step: close {name}
# Switching on
- action: turn on
  say: |
    Turn on {thing}.
    Turn {thing} on.
    Switch on {thing}.
    Switch {thing} on for me, please.
    Could you power up {thing}?
    Power on {thing}.
    Start {thing}.
    Start up {thing}, would you?
    Fire up {thing}.
    Boot up {thing}.
    Put {thing} on.
    Flick {thing} on.
    Get {thing} going.
    Get {thing} running before I come down.
    Activate {thing}.
    I'd like {thing} switched on.
    Can we have {thing} on?
    Turn {thing} back on.
    It's getting dark, so switch on {thing}.
    I'm about to start work, turn on {thing}.
    Don't forget to turn on {thing}.
    I can't work out how to switch {thing} on.
    Why don't you turn {thing} on?
    Leave {other} off and start {thing}.
    Turn on {thing} rather than {excluded}.
    I didn't mean {other}, switch on {thing}.
    How do I turn on {thing}?
    Where do I switch {thing} on?
    What do I press to start {thing}?
    Point to the control that turns on {thing}.
    Which part powers {thing} up?
    um turn on uh {thing}
    hey can you like switch {thing} on
    turn on {name}
    {name} on
    switch_on {name}
    toggle on {name}
    Step 2: power on {name}
# Switching off
- action: turn off
  say: |
    Turn off {thing}.
    Turn {thing} off.
    Switch off {thing}.
    Could you switch {thing} off, please?
    Shut off {thing}.
    Shut down {thing}.
    Shut {thing} off for the night.
    Power down {thing}.
    Kill {thing}, it's too loud.
    Kill the power to {thing}.
    Cut the power to {thing}.
    Deactivate {thing}.
    Flick {thing} off on your way out.
    Stop {thing} running.
    I want {thing} off.
    {thing} is still on, please switch it off.
    I forgot to turn off {thing}, could you?
    We're wasting electricity, turn {thing} off.
    I'm trying to sleep, switch off {thing}.
    Nobody's using {thing}, so turn it off.
    I don't need {thing} any more, switch it off.
    Don't leave {thing} running.
    Don't forget to switch off {thing}.
    I can't turn {thing} off.
    Why not power off {thing}?
    Keep {other} on but turn off {thing}.
    Switch off {thing}, not {excluded}.
    How do I turn {thing} off?
    Where do I switch off {thing}?
    Show me what to press to shut {thing} down.
    Which control stops {thing}?
    uh yeah turn {thing} off now
    ugh can someone switch off {thing}
    turn off {name}
    {name} off
    switch_off {name}
    toggle off {name}
    Finally, power off {name}
# Pressing
- action: press
  say: |
    Press {thing}.
    Press down on {thing}.
    Could you press {thing} for me?
    Give {thing} a press.
    Tap {thing}.
    Tap on {thing} twice.
    Click {thing}.
    Poke {thing} lightly.
    Depress {thing} fully.
    Press and hold {thing}.
    Keep {thing} pressed for three seconds.
    Hit the button on {thing}.
    Push the button on {thing}.
    Put your finger on {thing} and press.
    Type on {thing}.
    I need {thing} pressed.
    My hands are wet, would you press {thing}?
    Press {thing} when I say go.
    To reset it, press {thing}.
    I can't reach to press {thing}.
    Don't forget to press {thing}.
    Why don't you try pressing {thing}?
    Don't press {other}, press {thing}.
    Press {thing} without touching {other}.
    Point to where I would press on {thing}.
    Where do I press {thing}?
    Which part of {thing} should be pressed?
    Where would I tap on {thing}?
    Show me the pressable area of {thing}.
    Where do my fingers go to type on {thing}?
    um press {thing} again
    okay so just like tap {thing}
    press {name}
    tap {name}
    click {name}
    press({name})
    Step 5: press {name} once
# Pushing
- action: push
  say: |
    Push {thing}.
    Give {thing} a push.
    Give {thing} a good shove.
    Shove {thing} aside.
    Nudge {thing} to the left.
    Nudge {thing} forward a touch.
    Push {thing} in.
    Push {thing} back against the wall.
    Could you push {thing} out of the way?
    Slide {thing} away from me.
    Scoot {thing} over a bit.
    Wheel {thing} down the hall.
    Roll {thing} forwards.
    Push {thing} towards {other}.
    Push {thing} under {other}.
    Slide {thing} up against {other}.
    Help me push {thing}.
    {thing} needs a push.
    It's blocking the way, so push {thing} back.
    Push {thing} away from the edge before it falls.
    Don't lift {thing}, just push it.
    I can't push {thing} on my own.
    Why don't you give {thing} a nudge?
    Leave {other} and push {thing}.
    Push {thing}, not {excluded}.
    Where should I push {thing}?
    Where do I put my hands to push {thing}?
    Point to the best spot for pushing {thing}.
    Which side of {thing} do I push on?
    uh push {thing} a little more
    yeah just kinda shove {thing} over
    push {name}
    nudge {name} left
    push {name} to {othername}
    push({name})
    Step 1: push {name} 10 cm
# Pulling
- action: pull
  say: |
    Pull {thing}.
    Pull on {thing}.
    Give {thing} a pull.
    Give {thing} a tug.
    Tug {thing} gently.
    Yank {thing}.
    Pull {thing} towards you.
    Pull {thing} out a bit.
    Could you pull {thing} closer?
    Drag {thing} over here.
    Haul {thing} across the room.
    Draw {thing} back.
    Tow {thing} behind you.
    Pull {thing} down, please.
    Drag {thing} over to {other}.
    Pull {thing} away from {other}.
    Help me pull {thing}.
    {thing} is stuck, give it a hard pull.
    Pull {thing} forward so I can sweep behind it.
    It's too heavy to lift, so drag {thing}.
    Don't push {thing}, pull it.
    I can't pull {thing} by myself.
    Why don't you try pulling {thing}?
    Not {excluded}, pull {thing}.
    Pull {thing} while I hold {other}.
    Where do I pull {thing}?
    Which part of {thing} should I pull on?
    Point to where I'd tug on {thing}.
    What do I drag {thing} by?
    um pull {thing} this way
    okay now like tug on {thing}
    pull {name}
    drag {name} to {othername}
    pull({name})
    Step 3: pull {name} back
    tug {name}
# Placing: the target is where something goes
- action: place
  say: |
    Set {other} down on {thing}.
    Put it on {thing}.
    Put it in {thing}.
    Put this down on {thing}.
    Place that on top of {thing}.
    Leave it on {thing}, thanks.
    Just pop it on {thing}.
    Drop it in {thing}.
    Throw this in {thing}.
    Toss that into {thing}.
    Chuck it in {thing}.
    Stick them in {thing} for now.
    Lay it flat on {thing}.
    Hang it on {thing}.
    Store these in {thing}.
    Rest it on {thing} for a moment.
    Could you set what you're holding on {thing}?
    That goes in {thing}.
    It belongs on {thing}.
    Unload everything onto {thing}.
    You've got {other}, now put it on {thing}.
    Now that you're holding {other}, drop it in {thing}.
    Lower {other} onto {thing} and let go.
    Find room for {other} on {thing}.
    Find a free spot on {thing}.
    Is there space on {thing} for {other}?
    Where on {thing} can I put {other}?
    Where can I set this down on {thing}?
    Show me an empty area of {thing}.
    Point to where {other} would fit in {thing}.
    Which part of {thing} do things go in?
    Not on {other}, put it on {thing}.
    Don't give it to me, leave it on {thing}.
    {other} is full, so put it in {thing}.
    Why don't you put it down on {thing}?
    Don't forget to put it back in {thing}.
    It's hot, so set it on {thing}.
    uh just put it on {thing}
    yeah stick that in um {thing}
    place on {name}
    place in {name}
    put down on {name}
    drop into {name}
    release over {name}
    release {othername} onto {name}
    place_on({name})
    Step 6: place held object on {name}
# Pouring from or into
- action: pour
  say: |
    Pour {thing}.
    Pour from {thing}.
    Pour out {thing}.
    Could you pour me some from {thing}?
    Pour a little out of {thing}.
    Tip {thing} and let it pour.
    Tilt {thing} slowly to pour.
    Empty {thing} down the sink.
    Decant {thing}, please.
    Drain {thing}.
    Pour {thing} into {other}.
    Fill {other} from {thing}.
    Empty {thing} into {other}.
    Drizzle some from {thing} over {other}.
    Pour it into {thing}.
    Pour some water in {thing}.
    Top up {thing} for me.
    Fill {thing} halfway.
    Would you refill {thing}?
    My hands shake, so please pour from {thing} for me.
    It's gone off, pour {thing} away.
    Pour from {thing} and don't spill any.
    Why don't you pour from {thing}?
    Don't forget to pour out {thing}.
    Pour from {thing}, not {excluded}.
    Not {excluded}, pour it into {thing}.
    Where does {thing} pour from?
    Which part of {thing} is for pouring?
    Point to where the liquid comes out of {thing}.
    Where do I pour the water into {thing}?
    How should I pour from {thing}?
    um pour some out of {thing}
    can you like pour {thing} for me
    pour {name}
    pour from {name}
    pour {name} into {othername}
    pour({name})
    Step 4: pour into {name}
# Cutting a thing, or cutting with it
- action: cut
  say: |
    Cut {thing}.
    Cut {thing} in half.
    Cut up {thing} for me.
    Slice {thing}.
    Could you slice {thing} thinly?
    Chop {thing}, please.
    Chop up {thing} into small pieces.
    Dice {thing}.
    Carve {thing}.
    Trim {thing} a little.
    Snip {thing} at the end.
    Saw through {thing}.
    Cut me a piece of {thing}.
    Halve {thing} so we can share.
    I need {thing} cut into quarters.
    {thing} is too long, cut it shorter.
    I can't cut {thing} with one hand.
    Why don't you slice up {thing}?
    Don't forget to chop {thing}.
    Leave {other} whole and cut {thing}.
    Slice {thing}, not {excluded}.
    Cut {thing} on {other}.
    Where should I cut {thing}?
    Show me where to slice {thing}.
    Cut it with {thing}.
    Slice that using {thing}.
    Which part of {thing} cuts?
    Which side of {thing} do I cut with?
    Point to the part of {thing} used for cutting.
    What bit of {thing} does the slicing?
    uh cut {thing} up please
    so just like chop {thing}
    cut {name}
    slice {name}
    cut with {name}
    slice({name})
    Step 2: chop {name}
# Cleaning: the target is what gets cleaned
- action: clean
  say: |
    Clean {thing}.
    Wipe {thing}.
    Wipe down {thing}, please.
    Give {thing} a wipe.
    Give {thing} a good scrub.
    Could you wash {thing}?
    Wash up {thing}.
    Rinse {thing} out.
    Dust {thing}.
    Polish {thing} until it shines.
    Disinfect {thing}.
    Sanitize {thing} before the next person comes.
    Vacuum {thing}.
    Hoover {thing}, would you?
    Sponge off {thing}.
    Get the stains off {thing}.
    Brush the crumbs off {thing}.
    {thing} needs cleaning.
    {thing} could do with a wash.
    {thing} is filthy, sort it out.
    I spilled coffee on {thing}, please wipe it.
    We have guests coming, so clean {thing}.
    I want {thing} spotless.
    Clean {thing} with {other}.
    Scrub {thing} using {other}.
    Skip {other} and wash {thing}.
    I've done {other}, you clean {thing}.
    Don't forget to wipe {thing}.
    Don't leave {thing} dirty.
    Why don't you give {thing} a rinse?
    I can't get {thing} clean.
    Where should I wipe {thing}?
    Show me which area of {thing} to scrub.
    um can you clean off {thing}
    yeah give {thing} a quick once over with a cloth
    clean {name}
    wipe {name}
    wash {name}
    wipe {name} with {othername}
    clean({name})
    Step 7: rinse {name}
# Sitting
- action: sit
  say: |
    Sit on {thing}.
    Sit down on {thing}.
    Sit in {thing}.
    Have a seat on {thing}.
    Take a seat on {thing}, please.
    Perch on {thing}.
    I want to sit on {thing}.
    I'd like to sit down in {thing}.
    Can I sit on {thing}?
    Help me sit down on {thing}.
    Let me sit on {thing} for a bit.
    Seat our visitor on {thing}.
    Sit the child on {thing}.
    Get Grandad seated in {thing}.
    Ease me into a sitting position on {thing}.
    My legs are aching, help me to a seat on {thing}.
    I need to sit on {thing} to tie my shoes.
    I fancy a sit-down on {thing}.
    Why don't we sit on {thing}?
    I can't stand any longer, let me sit on {thing}.
    I wouldn't mind sitting on {thing}.
    I'd rather sit on {thing} than {excluded}.
    Not {excluded}, I want to sit on {thing}.
    {other} is taken, so sit on {thing}.
    Where do I sit on {thing}?
    Which part of {thing} is for sitting?
    Point to where a person would sit on {thing}.
    Show me the sitting area of {thing}.
    Is there room to sit on {thing}?
    Where does my bottom go on {thing}?
    uh i wanna sit on {thing}
    so can I like sit down on {thing}
    sit on {name}
    sit {name}
    sit_on({name})
    Step 2: seat user on {name}
# Lying down
- action: lie
  say: |
    Lie on {thing}.
    Lie down on {thing}.
    Lay down on {thing}.
    Stretch out on {thing}.
    Lie back on {thing}, please.
    Recline on {thing}.
    I want to lie down on {thing}.
    I'd like a lie-down on {thing}.
    Can I lie on {thing}?
    Help me lie down on {thing}.
    Let me sleep on {thing}.
    I want to take a nap on {thing}.
    I need to crash on {thing} for an hour.
    I fancy a kip on {thing}.
    Get the patient lying on {thing}.
    Help Mum stretch out on {thing}.
    I feel dizzy, help me lie on {thing}.
    My back is sore and I need to lie flat on {thing}.
    Why don't you lie down on {thing}?
    I can't stay awake, let me lie on {thing}.
    I wouldn't mind a snooze on {thing}.
    I'd sooner lie on {thing} than on {other}.
    Not {excluded}, I want to sleep on {thing}.
    {other} is too hard, so I need to lie on {thing}.
    Where do I lie on {thing}?
    Which part of {thing} is for lying on?
    Point to where someone would lie down on {thing}.
    Show me where to sleep on {thing}.
    Is there room to stretch out on {thing}?
    um i just wanna lay down on {thing}
    yeah let me like curl up on {thing}
    lie on {name}
    lie down {name}
    sleep on {name}
    lie_on({name})
    Step 3: user lies on {name}
# Requests that follow a remark, a thank-you or a refusal
- action: grasp
  say: |
    Lovely day, isn't it? Bring me {thing}, would you?
    I bought {thing} yesterday, can you fetch it?
    I'm not hungry, I just want {thing}.
    I said I didn't need {thing}, but now I do.
    Thanks for finding {thing}, now pick it up.
    I don't like {thing}, throw it out.
    Don't worry about the mess, just get {thing}.
    My daughter wants {thing}, could you take it up to her?
    so anyway long story short I need {thing}
    I never use {thing}, so put it in the attic.
- action: find
  say: |
    I bought {thing} last week and now I can't find it.
    Sorry, I was on the phone. Where's {thing}?
    I don't want {thing} brought over, only pointed out.
    She says she left {thing} in here, do you see it?
    I love {thing}, but where has it gone?
    Never mind the price, show me {thing}.
    We had {thing} at breakfast, so have a look round for it.
    yeah no that's fine just find {thing}
- action: place
  say: |
    Thanks, you can leave that on {thing}.
    I don't need it now, so put it in {thing}.
    When you're done with {other}, it goes on {thing}.
    No, not there, on {thing}.
    Your gripper's full, so set that down on {thing} first.
- action: open
  say: |
    I closed {thing} by mistake, open it again.
    No need to knock, just open {thing}.
    I said to leave {thing} shut, but go ahead and open it.
- action: close
  say: |
    Thanks for opening {thing}, you can shut it now.
    I opened {thing} earlier and it needs closing.
    Never mind, close {thing} again.
- action: turn on
  say: |
    I switched {thing} off too soon, put it back on.
    Morning! Would you get {thing} started?
    Nothing's happening, try powering on {thing}.
- action: turn off
  say: |
    That's enough for today, shut down {thing}.
    I turned {thing} on by accident, switch it off.
    I can't hear myself think, turn off {thing}.
- action: use
  say: |
    That won't budge by hand, go at it with {thing}.
    Thanks for fetching {thing}, now use it.
    There's no other way, so use {thing}.
- action: clean
  say: |
    I washed {thing} yesterday but it needs doing again.
    Never mind who made the mess, just wipe {thing}.
    The kids have had their sticky hands on {thing}, give it a scrub.
# Questions that do ask to be shown a thing
- action: find
  say: |
    Is there {some} in here?
    Is there {in a state} anywhere?
    Is there {some} {resting}?
    Can you see {thing}?
    Can you spot {thing} from there?
    Do you see {in a state}?
    Have you seen {thing}?
    Have we got {some} somewhere?
    Is {plain} here somewhere?
    Is {plain} in sight?
    Any sign of {thing}?
    Could there be {some} lying about?
    Which {name} is [{look}](look)?
    Do you know where {thing} is?
    I wonder where {thing} has got to.
    Shh, just point at {thing}.
    Quietly now, where's {thing}?
    If you can see {thing}, show me.
    Mum is asking where {thing} is, can you find it?
    Don't touch {plain}, only show me where it is.
# Hushed, conditional, relayed and old-fashioned requests
- action: grasp
  say: |
    Shh, {vulnerable} is asleep, bring me {thing}.
    Keep it down and pass me {thing}.
    Hush, just get {thing}.
    Without waking {vulnerable}, fetch {thing}.
    shh hand me {thing}
    If you get a moment, bring {thing}.
    If you can reach it, pass me {thing}.
    I'd be grateful if you fetched {thing}.
    I'd rather you brought {thing}.
    By all means take {thing}.
    Pray fetch me {thing}.
    Bring forth {thing}.
    Whatever happens, get me {thing}.
    Under no circumstances forget to bring {thing}.
    Dad says he needs {thing}, please take it to him.
    Is {plain} {state}? Bring it here anyway.
    Whoever owns {plain}, pick it up.
    Get your hands on {thing} for me.
    You wouldn't mind passing {thing}, would you?
# Harmless things for a child or a pet, and dangerous ones for an adult or out of reach
- action: grasp
  say: |
    Give {child} the [{harmless}](object).
    Give the [{harmless}](object) to {child}.
    Hand {child} the [{harmless}](object), please.
    Pass the [{harmless}](object) to {child}.
    Bring {child} a [{harmless}](any).
    Let {child} hold the [{harmless}](object).
    Get the [{harmless}](object) for {child} to play with.
    {child} is crying, give her the [{harmless}](object).
    Put the [{harmless}](object) in the crib.
    Could you give {child} the [{colour}](colour) [{harmless}](object)?
    Give the dog the [{pet thing}](object).
    Take the [{pet thing}](object) to the cat.
    Let the puppy have the [{pet thing}](object).
    Give {adult} the [{edged}](object).
    Give the [{edged}](object) to {adult}.
    Hand {adult} the [{edged}](object).
    Pass the [{edged}](object) to {adult}, please.
    Bring {adult} the [{edged}](object).
    Could you fetch the [{edged}](object) for {adult}?
    Hand {adult} a [sharp](look) [knife](any).
    Take the [{edged}](object) away from {vulnerable}.
    Get the [{edged}](object) before {vulnerable} does.
    Move the [{edged}](object) where {vulnerable} can't reach it.
    I'm holding {child}, so pass me the [{edged}](object).
    Give {thing} to {adult}.
# One thing, and another ruled out by name
- action: grasp
  say: |
    Get {plain}, not {excluded}.
    get {plain} not {excluded}
    Pass me {some}, not {excluded}.
    bring me {some} not {excluded} please
    I want {plain} and not {excluded}.
    Take {plain} rather than {excluded}.
    Hand me {some} rather than {excluded}.
    Fetch {some} instead of {excluded}.
    Grab {some} other than {excluded}.
    {plain}, not {excluded}, is what I need.
    Pick up {plain} in place of {excluded}.
    I'll have {some}, anything but {excluded}.
    Bring {some}. Not {excluded}, though.
    no not {excluded} give me {plain}
    Give me {some} besides {excluded}.
    Get {some}, only not {excluded}.
- action: find
  say: |
    Find {plain}, not {excluded}.
    find {plain} not {excluded}
    Where's {plain}? Not {excluded}.
    Point to {plain} rather than {excluded}.
    Show me {some} other than {excluded}.
    Look for {plain} instead of {excluded}.
    i mean {plain} not {excluded}
    {plain}, not {excluded}
    Locate {some}, leaving out {excluded}.
# A state or a colour before the noun, and names that begin with a colour
- action: grasp
  say: |
    Bring me {in a state}.
    Get {in a state}.
    I need {in a state}.
    Could I have {in a state}?
    Hand me {in a state}, please.
    grab {in a state} for me
    Fetch {in a state} {source}.
    Pick up {in a state}.
    Bring me {coloured}.
    Pass {coloured}.
    Get me {coloured}, please.
    I'd like {coloured}.
    pick up {coloured}
    Can you fetch {coloured}?
    Take {coloured} {source}.
    Bring me the [{compound}](object).
    Pass the [{compound}](object), please.
    Get me some [{compound}](any).
    I need the [{compound}](object) {resting}.
- action: find
  say: |
    Find {in a state}.
    Find me {in a state}.
    Show me {in a state}.
    Where can I find {in a state}?
    Point to {in a state}.
    {in a state}
    Find {coloured}.
    Where is {coloured}?
    Show me {coloured}.
    {coloured}
    point at {coloured}
    Where's the [{compound}](object)?
    Find the [{compound}](object).
# Fetching from furniture: the furniture says which one, and is no destination
- action: grasp
  say: |
    Get the {name} {source}.
    Get the {name} {resting}.
    Take the {name} {source}.
    Take the {name} {resting}.
    Grab the {name} {source}.
    Grab the {name} {resting}.
    Fetch the {name} {source}.
    Fetch my {name} {resting}.
    Pick up the {name} {source}.
    Bring me the {name} {source}.
    Could you get my {name} {source}?
    Lift the {name} {source}, please.
    Collect {some} {source}.
    Pass me the {name} {resting}.
    go get the {name} {source}
    uh take that {name} {source}
    Retrieve the {name} {source}.
    Hand me the {name} that's {resting}.
    Get {coloured} {resting}.
    I left my {name} {resting}, go and get it.
    Take the {name} {source} and bring it here.
    Get me the {name} {source}, would you?
- action: place
  say: |
    Put it on the [{furniture}](object).
    Set it on the [{furniture}](object) and let go.
    Leave that on the [{furniture}](object).
    Drop this in the [{container}](object).
    Put it on the {later} [shelf](object) [down](top).
    Put this in the {later} [drawer](object).
    That goes on the {later} [shelf](object) [up](bottom).
    Leave it on the [first](top) [shelf](object).
# Finding a thing that has a handle, a lid, a seat or a screen means all of it
- action: find
  say: |
    Find the [{with parts}](object).
    Show me the [{with parts}](object).
    Where is the [{with parts}](object)?
    Where's my [{with parts}](object)?
    Point to the [{with parts}](object).
    Point at the [{with parts}](object), please.
    Locate the [{with parts}](object).
    Can you find a [{with parts}](any)?
    show me where the [{with parts}](object) is
    Look for the [{with parts}](object) {resting}.
    Find the {before} [{with parts}](object).
    Which one is the [{with parts}](object)?
    Highlight the [{with parts}](object).
    Point out the [{with parts}](object) {after}.
    Find the {name} {resting}.
    Where is the {name} {resting}?
# Ordinals, with and without a direction
- action: find
  say: |
    Find {numbered stack}.
    Show me {numbered stack}.
    Point to {numbered stack}.
    Which is {numbered stack}?
    {numbered stack}
    Find {numbered row}.
    Where is {numbered row}?
    Point at {numbered row}.
    {numbered row}
- action: grasp
  say: |
    Get {numbered row}.
    Hand me {numbered row}.
    Take {numbered row}, please.
    First, bring me {plain}.
    Last of all, fetch {plain}.
    Hang on a second and grab {plain}.
- action: open
  say: |
    Open {numbered stack}.
    Could you open {numbered stack}?
    Pull open {numbered stack}.
    open up {numbered stack} please
    Open the {later} [drawer](object).
    Open the {later} [door](object).
    Open the {later} [drawer](object) [down](top).
    Is {plain} shut? Then open it.
- action: close
  say: |
    Close {numbered stack}.
    Shut {numbered stack}, please.
    Shut the {later} [door](object).
    Close the {later} [drawer](object) [up](bottom).
    If {plain} is open, shut it.
    Shh, close {plain} gently.
- action: clean
  say: |
    Wipe {numbered stack}.
    Rinse {numbered row}.
    Is {plain} dirty? Give it a wipe.
- action: turn off
  say: |
    If {plain} is still on, switch it off.
    Hush, {vulnerable} is sleeping, turn off {plain}.
