environment = "test"
cidr        = "10.0.0.0/16"
retention   = 14
