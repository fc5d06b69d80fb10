"""The LTI 1.3 tool: launches, stored attempts and grade passback."""
