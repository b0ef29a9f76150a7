# Every setting is optional. Change these, then run: rulepress build
title: My House Rules
subtitle: How we play at this table
version: "0.1"
paper: a4  # or letter, a5, digest
cover: rolling-dices  # or a picture in this folder, such as cover.jpg
