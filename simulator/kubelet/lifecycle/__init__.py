"""The life of a pod, in a scenario whose containers run. `resizing_workers.ResizingWorkers` is the way in."""
