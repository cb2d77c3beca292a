"""Long runs that look for crashes and lost results. The tests run short versions."""
