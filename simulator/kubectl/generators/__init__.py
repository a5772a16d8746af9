"""The subcommands of kubectl create, which build a manifest from flags."""
