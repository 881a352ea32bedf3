"""The files that the classifiers read and write. `wordhint.classify` itself does no I/O."""
