"""The services that teach the model an object, and make it forget one."""
