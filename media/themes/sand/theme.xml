<theme format="1" backdrop="water" key_light="#83735a" fill_light="#9698a8"/>
