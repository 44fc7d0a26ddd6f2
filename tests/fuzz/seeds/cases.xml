<cases format="1"><case name="a"/><case name="b"/></cases>
