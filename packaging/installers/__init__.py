"""Builds and checks the installers. docs/installing.md describes them."""
