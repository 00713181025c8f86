"""Results as text, JSON, JUnit XML, diagrams and web pages. What a user wrote stays text in each of them."""
