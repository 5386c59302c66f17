"""Stand-ins for `turtle` and `graphics`, which hand a program's calls to `course python`.

They draw nothing. They check and convert arguments as Python would, forward the call, and run
callbacks. course/src/python/ is the other end, and lists these modules in the order they load.
"""
