"""Times each interface on fresh inputs. `make bench` runs it; docs/performance.md has figures."""
