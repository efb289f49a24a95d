calls:
  after: "The stack after the calls {chain}:"
