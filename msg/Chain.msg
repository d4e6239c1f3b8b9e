# The reasoning from an intent to a part. Levels that were not reached are empty.

string object      # what serves the intent: "cup"
string action      # what is done with it: "grasp"
string part        # the part that does the job, which may not be safe to grasp: "handle", "blade", or "whole"
string affordance  # what that part offers
