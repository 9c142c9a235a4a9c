"""Running untrusted work in another process, within a budget of CPU time and memory.

A template or a schema can loop, fill memory or crash native code, and no thread can be stopped or survive
that. So such work runs in workers, which a small fork server makes in a few milliseconds each.
"""
