<?xml version="1.0" encoding="UTF-8"?>
<plan format="1" suite="harness.py" time="2026-12-30T04:52:12.267126Z" run="5bcb8dbc05dd30fd" origin="9d0fdcec">
  <case name="waits"/>
</plan>
