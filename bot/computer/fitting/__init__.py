"""What only `avalon fit` needs. The running bot never imports it."""
