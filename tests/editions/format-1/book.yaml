title: Marsh Rules
version: "1.0"
