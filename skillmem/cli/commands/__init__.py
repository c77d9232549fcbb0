"""One module a task, loaded when one of its commands runs. Private.

Annotations are postponed, since naming a class of the API would load its module.
"""
