- id: fluxx-validate
  name: Validate Fluxx cards
  description: Checks each changed card, scenario or locale file within its pack.
  entry: fluxx-validate
  language: python
  types: [yaml]
  exclude: (^|/)\.
  require_serial: true
