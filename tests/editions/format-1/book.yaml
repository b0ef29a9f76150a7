title: Marsh Rules
