"""What the verbs share: finding objects by name, selector or file, changing them, and waiting for them."""
