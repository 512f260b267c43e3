"""Carrying a campaign over from format 1. It reads words as that version did, so it must not follow `narration`."""
