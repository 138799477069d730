"""An activity in, the Page that shows it out. No Textual."""
