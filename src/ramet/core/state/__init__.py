"""The state of one instance, and the rules that change it. None of it runs workflow code."""
