"""Pipeline stages: one model's layers spread over processes or Ray actors."""
