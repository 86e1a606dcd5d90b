"""The pure rules core: values in, results out, with no input, output or presentation."""
