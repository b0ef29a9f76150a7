# Every setting is optional. Change these, then run: rulepress build
title: My House Rules
subtitle: How we play at this table
version: "0.1"
# paper: a5  # or a4, letter, digest; the default suits your country
cover: rolling-dices  # or a picture in this folder, such as cover.jpg
