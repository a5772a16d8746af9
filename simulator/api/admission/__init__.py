"""Admission plugins: they complete an object, or refuse it, before it is stored."""
