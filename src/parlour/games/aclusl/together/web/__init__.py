"""The projector, the phones and the host's pages."""
