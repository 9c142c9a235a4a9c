"""The wire protocols, without HTTP: the server and batch jobs share them.

Each protocol has a request module, which runs in a sandbox worker, and a reply module.
"""
