"""The fuzzer: bad and ill-timed input for servers that it starts itself."""
