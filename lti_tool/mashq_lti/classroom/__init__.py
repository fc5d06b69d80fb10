"""Courses, their people and groups, exercises, attempts and grades."""
