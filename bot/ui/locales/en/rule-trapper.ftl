### What the Trapper changes in other texts.

prompt-card-also-trapper = { $leader } will see one, and set it aside.
