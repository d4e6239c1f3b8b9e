"""The vision-language side: a backbone, its conversation, and decoding under the chain's grammar."""
