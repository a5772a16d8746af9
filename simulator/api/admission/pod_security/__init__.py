"""Pod Security admission: the standards, and the labels by which a namespace chooses one."""
