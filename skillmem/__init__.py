"""One Markdown memory for every coding agent.

The public Python API is `skillmem.api`. Every other module is private and may change in any release.
"""

__version__ = "0.6.0"
