"""The programs that only a container has, or that behave otherwise in one."""
