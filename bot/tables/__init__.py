"""Live tables: who may change one, and how a change is made safe."""
