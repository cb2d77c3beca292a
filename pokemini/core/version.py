"""The release's number."""

VERSION = "2.0.0"
