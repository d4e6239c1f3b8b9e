<?xml version="1.0" encoding="UTF-8"?>
<!-- Adds a shared-memory segment with room for images; Fast DDS's own is 512 kB. It belongs to the sender.
     SegWorld's programs use this file unless another is set. For cameras, see "DDS" in docs/robot.md. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>large_shm</transport_id>
      <type>SHM</type>
      <!-- Small enough for several to fit into the 64 MB that Docker gives /dev/shm. -->
      <segment_size>16777216</segment_size>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="large_images" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>large_shm</transport_id>
      </userTransports>
    </rtps>
  </participant>
  <!-- A reply waits this long for a new client to be discovered, and is then lost. The default is 0.1 s. -->
  <data_writer profile_name="service">
    <qos>
      <reliability>
        <max_blocking_time><sec>3</sec></max_blocking_time>
      </reliability>
    </qos>
  </data_writer>
</profiles>
