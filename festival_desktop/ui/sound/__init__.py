"""Effects, music and the voice. Qt's parts for them are loaded when they are first needed."""
