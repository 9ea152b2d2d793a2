# Leaves out the schema's branches for unknown values, so that a misspelt value is a type error.
decorators:
  filter-out:
    property: x-unknown
    value: true
