"""The club as an app on a phone's home screen, and the count of waiting games on its icon and tab."""
