"""Weight matrices as subgraphs, in each weight format."""
