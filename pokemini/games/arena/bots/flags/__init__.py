"""The computer players' side of Flags."""
