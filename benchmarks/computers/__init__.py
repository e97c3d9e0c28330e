"""How well the computers play: python -m benchmarks.computers --help"""
