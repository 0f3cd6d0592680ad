"""The guided games. Each follows a game file in resources/, a step at a time, at the learner's pace."""
