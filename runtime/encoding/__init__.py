"""Running an encoder: embedding texts, and scoring documents for a query."""
