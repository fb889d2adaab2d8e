# yaml-language-server: $schema=.schema/pack.json
id: starter
name: Starter

# Your cards are shuffled in with these.
include:
  - standard
