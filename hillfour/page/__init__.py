"""Values only: what an activity shows, and the sentences that are shared. Nothing here draws."""
